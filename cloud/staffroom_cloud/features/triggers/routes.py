from fastapi import APIRouter

router = APIRouter(tags=["triggers"])
public = APIRouter(include_in_schema=False)
