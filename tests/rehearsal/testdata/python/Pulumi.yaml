name: shop
runtime:
  name: python
  options:
    virtualenv: venv
