"""Why a row is refused or skipped, or one of its cells is not used."""

from staffroom_cloud.features.directory.importing.schemas import Remark

_TEXTS = {
    "row_not_a_person": "This is a total or a repeated header.",
    "row_repeated": "Row {} is the same person.",
    "row_never_joined": "They have left, and have no account.",
    "row_conflict": "Row {} has the same address or number, with other details. Keep one of the two.",
    "row_no_email": "A new person needs an e-mail address.",
    "row_no_name": "A new person needs a name.",
    "row_bad_email": "“{}” is not one e-mail address.",
    "row_too_long": "“{}…” is longer than 200 characters.",
    "row_rounded_number": "Excel has rounded the number to {}. Format that column as text, and fill it in again.",
    "row_unknown_status": "It is not clear whether “{}” means that they have left. Write Active or Left.",
    "row_number_taken": "This number belongs to {}, who has another name and address.",
    "row_email_taken": "This address belongs to {}.",
    "row_email_reused": "This address belongs to {}, who has another employee number.",
    "row_admin_email": "An import does not change an admin's address.",
    "row_platform_admin": "Only a platform admin can change a platform admin.",
    "row_yourself": "You cannot offboard yourself.",
    "row_stays_out": "They were offboarded, and stay so until you reinstate them under People.",
    "row_department_unclear": "Several departments are called “{}”. Write its path, such as Sales / Europe.",
    "row_manager_unknown": "The manager “{}” is neither in the file nor in the company.",
    "row_manager_unclear": "Several people are called “{}”. Name the manager by address or number.",
    "row_manager_left": "The manager “{}” has left.",
    "row_manager_cycle": "With the manager “{}”, they would be above their own manager.",
}


def remark(code: str, value: object = "") -> Remark:
    shown = str(value)[:80]
    return Remark(code=code, text=_TEXTS[code].format(shown), value=shown)
