"""An agent whose files are on its own machine says what it has open."""

from fastapi import APIRouter

router = APIRouter(tags=["gateway"])
