"""YAML files as frozen, validated models."""
