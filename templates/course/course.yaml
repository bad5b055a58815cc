# yaml-language-server: $schema=.schemas/course.json

# The version of the course format. Leave it as it is.
format: 1

# Learners' progress is stored under this id, so keep it once they have started.
id: my-course

title: My course
description: One short lesson about calling a model.

# Raise this when you change the course. It is written into the work that learners hand in.
version: 1

# Set this to true, and handed-in work must carry a name or student id.
requireName: false

parts:
  - title: First steps
    # Each entry is a folder beside this file, or the id of a built-in lesson (`looplab list`).
    lessons:
      - weather
