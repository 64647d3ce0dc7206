"""The server, and the scripts that make Streamlit's page dependable on a tablet."""
