"""The frame around every feature: page, notices, links and errors. It imports no feature."""
