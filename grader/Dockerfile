# The grader with its toolchains, for grading others' work on Windows or macOS. It holds no course: mount yours.
#   docker build -t labgrade <this folder>
#   docker run --rm -it --init --network none -v "${PWD}:/private/work" labgrade class … --sandbox user
FROM ubuntu:24.04

COPY package.json lab.schema.json LICENSE Dockerfile /opt/labgrade/
COPY scripts /opt/labgrade/scripts
COPY src /opt/labgrade/src
COPY templates /opt/labgrade/templates
RUN bash /opt/labgrade/scripts/machine/setup.sh && rm -rf /var/lib/apt/lists/* /root/.npm

# Docker Desktop lets every user read a mounted folder, whatever its mode. Beneath this one, only root reaches it.
RUN install -d -m 700 /private
WORKDIR /private/work

ENV LANG=C.UTF-8
ENTRYPOINT ["node", "/opt/labgrade/dist/cli.js"]
