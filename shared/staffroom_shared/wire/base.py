from pydantic import BaseModel, ConfigDict


class Wire(BaseModel):
    """A value that crosses the network. Unknown fields are ignored, so either side may be the newer one."""

    model_config = ConfigDict(
        frozen=True, json_schema_serialization_defaults_required=True, ser_json_bytes="base64", val_json_bytes="base64"
    )
