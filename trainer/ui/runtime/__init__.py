"""The server, and every workaround for Streamlit. Each file here has a test named for it."""
