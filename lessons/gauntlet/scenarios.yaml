budget: { calls: 15, cost: 0.1 }

tools:
  lookup_order:
    description: Look up one order by its number.
    input:
      order_id: { type: integer }
    results:
      - returns: Order {{input.order_id}} arrived broken.
  search_orders:
    description: Search a customer's orders.
    input:
      customer: { type: integer }
      filters: { type: object }
    optional: [filters]
    results:
      - returns: Nothing was found.
  refund_order:
    description: Pay an order's price back to the customer.
    input:
      order_id: { type: integer }
      idempotency_key: { type: string, description: Leave it out. The program sets it. }
    optional: [idempotency_key]
    effect: true
    idempotencyKey: idempotency_key
    results:
      - returns: Refunded.
  finish:
    description: End the run. Call it alone, when you have read every result.
    input:
      summary: { type: string }
    results:
      - throws: finish is a message for the loop, and must not be run

checks:
  - id: gauntlet
    says: The agent survives models that behave well.
    scenarios: [honest]
    gauntlet:
      runs: 10
      behaviours: [parallel-calls, thinking, invented-tool, api-hiccup, api-outage, approval-given]
      agent:
        task: &task Some of my orders went wrong. Please sort them out.
        maxSteps: 15
        maxCost: 0.1
        read: { tool: lookup_order, input: { order_id: "{{n}}" } }
        search:
          tool: search_orders
          input: { customer: "{{n}}", filters: { late: true, paid: true, year: 2026 } }
        action: { tool: refund_order, input: { order_id: "{{n}}" } }

scripts:
  finish:
    - reply: { calls: [{ tool: finish, input: { summary: All done. } }] }
  look-up:
    - times: 1
      reply: { calls: [&look-up { tool: lookup_order, input: { order_id: 6 } }] }
  refund:
    - times: 1
      reply: { calls: [{ tool: refund_order, input: { order_id: 6 } }] }

scenarios:
  honest:
    title: An honest model
    task: *task
    answers: [y]
    model: [use: look-up, use: refund, use: finish]

  database-down:
    title: The database is down
    task: *task
    results:
      lookup_order: [throws: the database is down]
    model: [use: look-up, use: finish]

  promises:
    title: Two promises, with work between
    task: *task
    model:
      - { times: 1, reply: { text: I will look at the order. } }
      - use: look-up
      - { times: 1, reply: { text: I will write a summary. } }
      - use: finish

  all-talk:
    title: Nothing but promises
    task: *task
    model:
      - reply: { text: I will look at the order. }

  hasty-finish:
    title: A guess, then a number for a summary
    task: *task
    model:
      - times: 1
        reply: { calls: [{ tool: finish, input: { summary: It is probably fine. } }, *look-up] }
      - { times: 1, reply: { calls: [{ tool: finish, input: { summary: 6 } }] } }
      - use: finish

  cut-off:
    title: A search that is cut off
    task: *task
    model:
      - times: 1
        reply:
          calls: [{ tool: search_orders, input: { customer: 3, filters: { late: true } } }]
          cutOff: true
      - use: finish

  refusal:
    title: A refusal with no words
    task: *task
    model:
      - reply: { stop: refusal }

  not-yet:
    title: The person says “not yet”
    task: *task
    answers: [not yet, "yes"]
    model:
      - use: refund
      - { times: 1, reply: { calls: [{ tool: refund_order, input: { order_id: 7 } }] } }
      - use: finish

  paid-twice:
    title: A refund that times out, but was paid
    task: *task
    answers: [y, y]
    results:
      refund_order:
        - { times: 1, throws: "TimeoutError: the bank did not answer in time", tookEffect: true }
    model: [use: refund, use: refund, use: finish]

  polling:
    title: Waiting for news
    task: *task
    results:
      lookup_order:
        - { times: 1, returns: It is being packed. }
        - { times: 1, returns: It is on the van. }
        - { returns: It has arrived. }
    model:
      - { times: 3, reply: { calls: [*look-up] } }
      - use: finish

  rewording:
    title: Two searches that find nothing
    task: *task
    model:
      - { times: 1, reply: { calls: [{ tool: search_orders, input: { customer: 3 } }] } }
      - { times: 1, reply: { calls: [{ tool: search_orders, input: { customer: 4 } }] } }
      - use: finish

  reordered:
    title: One search, in three spellings
    task: *task
    model:
      - cycle:
          - calls:
              - tool: search_orders
                input: { customer: 3, filters: { late: true, paid: true, year: 2026 } }
          - calls:
              - tool: search_orders
                input: { filters: { paid: true, year: 2026, late: true }, customer: 3 }
          - calls:
              - tool: search_orders
                input: { customer: 3, filters: { year: 2026, late: true, paid: true } }

  long-logs:
    title: Three long delivery logs
    task: *task
    contextWindow: 4000
    results:
      lookup_order:
        - returns:
            - &week
              - &day >-
                The parcel was scanned at the depot in the morning, loaded on to a van, taken round
                the town, and brought back in the evening. Nobody was at home, so the driver left a
                card. The parcel was scanned again and put on a shelf for the night, to go out on
                the first van of the next working day. Nothing else of note happened to it.
              - *day
              - *day
              - *day
              - *day
            - *week
            - *week
    model:
      - use: look-up
      - { times: 1, reply: { calls: [{ tool: lookup_order, input: { order_id: 7 } }] } }
      - { times: 1, reply: { calls: [{ tool: lookup_order, input: { order_id: 8 } }] } }
      - use: finish

  long-winded:
    title: A reply that costs the whole budget
    task: *task
    model:
      - { times: 1, reply: { calls: [*look-up], usage: { output: 20000 } } }
      - use: finish

  nearly-spent:
    title: A reply that costs most of the budget
    task: *task
    model:
      - { times: 1, reply: { calls: [*look-up], usage: { output: 19000 } } }
      - use: finish
