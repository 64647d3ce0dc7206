"""Everything that is shown in a browser. The only package that imports Streamlit."""
