"""Forecasts are played outside the server's process, so that no table waits for one."""
