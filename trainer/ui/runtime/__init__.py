"""Every workaround for Streamlit. Each file here has a test named for it.

Pages call the modules of this folder, whose scripts and styles are in `web`. `server` has what is
done once for all pages.
"""
