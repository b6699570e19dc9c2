import pytest

from tests.kit.server import Server
from tests.story.main_job import main_job


@pytest.mark.timeout(240)
async def test_a_cloud_employee_and_a_laptop_employee_do_real_work(new_data_dir, model_server, window, tmp_path):
    model = model_server.new_script()
    with Server(new_data_dir()) as server:
        await main_job(server, model, window, window.screen, tmp_path / "Reports")
        assert "Traceback" not in server.output
    assert model.rejected == []
