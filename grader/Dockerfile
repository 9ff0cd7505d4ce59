# The grader with its toolchains, for grading others' work on Windows or macOS. It holds no course: mount yours.
#   docker build -t labgrade <this folder>
#   docker run --rm -it --init --network none -v "${PWD}:/private/work" labgrade class … --sandbox user
FROM ubuntu:24.04

# Give your course's, as in: docker build --build-arg PYTHON=3.12 --build-arg PACKAGES="numpy pillow" …
ARG PYTHON=3.14
ARG JAVA=25
ARG NODE=22
ARG PACKAGES=

COPY templates/grader/package.json templates/grader/package-lock.json lab.schema.json LICENSE /opt/labgrade/
COPY scripts/labgrade.js /opt/labgrade/scripts/
COPY scripts/machine /opt/labgrade/scripts/machine
COPY dist /opt/labgrade/dist
COPY templates /opt/labgrade/templates
RUN bash /opt/labgrade/scripts/machine/setup.sh $PYTHON $JAVA $NODE $PACKAGES && rm -rf /var/lib/apt/lists/* /root/.npm

# Docker Desktop lets every user read a mounted folder, whatever its mode. Beneath this one, only root reaches it.
RUN install -d -m 700 /private
WORKDIR /private/work

ENV LANG=C.UTF-8 PATH=/opt/labgrade/toolchains:$PATH
ENTRYPOINT ["node", "/opt/labgrade/dist/cli.js"]
