"""Providers with a wire format of their own, which litellm translates."""
