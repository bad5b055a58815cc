# yaml-language-server: $schema=../.schemas/scenarios.json

# The learner's code imports these from `tools`, in either language.
tools:
  get_weather:
    description: Get today's weather in a city.
    input:
      city: { type: string }
    # The first result whose `when` matches the input is used.
    results:
      - when: { city: Paris }
        returns: { city: Paris, sky: sunny }
      - returns: { city: "{{input.city}}", sky: rainy }

# A scenario is a task for `runAgent`, and a script for the model that answers it.
scenarios:
  paris:
    title: Paris
    task: What is the weather in Paris?
    # The first rule that fits answers. One that calls an undeclared tool is skipped.
    model:
      - reply:
          calls: [{ tool: get_weather, input: { city: Paris } }]
      - reply: { text: I cannot see the weather. }

  # A second scenario, with other values, keeps a hard-coded answer from passing.
  oslo:
    title: Oslo
    task: What is the weather in Oslo?
    model:
      - reply:
          calls: [{ tool: get_weather, input: { city: Oslo } }]
      - reply: { text: I cannot see the weather. }
