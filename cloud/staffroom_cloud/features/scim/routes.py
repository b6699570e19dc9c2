from fastapi import APIRouter

router = APIRouter(tags=["scim"])
public = APIRouter(include_in_schema=False)
