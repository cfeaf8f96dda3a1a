"""Timings and measurements: ./run benchmark"""
