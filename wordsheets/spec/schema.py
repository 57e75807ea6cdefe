"""A JSON Schema for specs, made from the same table that reads them."""

from wordsheets.fields.declare import Schema
from wordsheets.spec.settings import DOCUMENT_FIELDS, FIELDS


def spec_schema() -> Schema:
    """It offers each name in its usual spelling, though the reader also takes others."""
    fields = {
        name: {"description": setting.about, **setting.reader.schema}
        for name, setting in FIELDS.items()
    }
    of_a_sheet = {
        name: {"$ref": f"#/properties/{name}"} for name in fields if name not in DOCUMENT_FIELDS
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "wordsheets spec",
        **_object(fields),
        "definitions": {"sheet": _object(of_a_sheet)},
    }


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}
