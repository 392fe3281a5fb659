"""Hugging Face models on this machine. Its modules import torch, so each is imported only when it is used."""
