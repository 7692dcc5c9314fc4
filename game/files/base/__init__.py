"""Reading and writing any file: bytes, TOML and typed values."""
