"""The least that FastAPI does for a request: an async route with a pydantic body."""

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Body(BaseModel):
    text: str


@app.post("/parse")
async def parse(body: Body):
    return {}
