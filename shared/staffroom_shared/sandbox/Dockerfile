FROM python:3.13-slim
RUN apt-get update && apt-get install -y --no-install-recommends nodejs
RUN pip install openpyxl xlsxwriter python-docx python-pptx reportlab pillow pypdfium2 pyyaml
