from fastapi import APIRouter

router = APIRouter(tags=["completions"])
public = APIRouter(include_in_schema=False)
"""Served without the /api prefix."""
