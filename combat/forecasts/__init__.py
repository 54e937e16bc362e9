"""Forecasts are played in a process of their own, so that no table waits for one."""
