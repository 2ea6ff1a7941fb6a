# From the top of the repository:
#     docker build -f deploy/Dockerfile -t bayesviz .
#     docker run --rm -p 8501:8501 -e BAYESVIZ_ADDRESS=192.168.1.20 bayesviz
FROM python:3.12-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt && useradd --create-home bayesviz

COPY .streamlit .streamlit
COPY app.py .
COPY pages pages
COPY bayesviz bayesviz

USER bayesviz
# Tells Share that this machine's own addresses are of no use to a phone.
ENV BAYESVIZ_CONTAINER=1
EXPOSE 8501
HEALTHCHECK CMD ["python", "-c", "import socket; socket.create_connection(('127.0.0.1', 8501), 5)"]
ENTRYPOINT ["streamlit", "run", "app.py", "--server.headless=true", "--server.port=8501"]
