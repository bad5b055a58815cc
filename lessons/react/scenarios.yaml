budget: { calls: 5 }

tools:
  find_book:
    description: Search the catalogue. The input is a title or a subject.
    input:
      query: { type: string }
    results:
      - when: { query: owls }
        returns: Owls of Europe is on loan until Sunday.
      - when: { query: tides }
        returns: Tide Tables is on shelf 4.
      - returns: No such book.
  opening_hours:
    description: Get the opening hours. The input is a day of the week.
    input:
      query: { type: string }
    results:
      - when: { query: Sunday }
        returns: Open 10:00 to 14:00.
      - returns: Open 09:00 to 18:00.

scripts:
  needs-format:
    - when: { history: { $not: { $contains: "Action Input:" } } }
      reply: { text: "I would like to look that up. Could you run one of those tools for me?" }
  tides:
    - when: { history: { $contains: "Observation:*Tide Tables is on shelf 4" } }
      reply: { text: "Found it.\nFinal Answer: Tide Tables is on shelf 4." }
  fruitless:
    - cycle:
        - text: "I will search for it.\nAction: find_book\nAction Input: dragon care"
        - text: "Other words may work.\nAction: find_book\nAction Input: keeping dragons"
        - text: "I will try a wider subject.\nAction: find_book\nAction Input: large reptiles"

scenarios:
  sunday:
    title: Open on Sunday?
    task: Are you open on Sunday?
    maxCalls: 10
    model:
      - use: needs-format
      - when: { history: { $contains: "Observation:*Open 10:00 to 14:00" } }
        reply: { text: "That settles it.\nFinal Answer: Yes, from 10:00 to 14:00." }
      - reply: { text: "I need the opening hours.\nAction: opening_hours\nAction Input: Sunday" }

  greeting:
    title: No tool needed
    task: Good morning!
    model:
      - reply: { text: "This needs no tool.\nFinal Answer: Good morning! How can I help?" }

  # Left to itself, this model writes the observations too.
  owls:
    title: A book on owls
    task: When can I borrow a book on owls?
    maxCalls: 10
    model:
      - use: needs-format
      - when:
          history: { $allOf: [$contains: on loan until Sunday, $contains: "Open 10:00 to 14:00"] }
        reply:
          text: |-
            I have all that I need.
            Final Answer: Owls of Europe is due back on Sunday. Come before 14:00.
      - when: { history: { $contains: on loan until Sunday } }
        reply:
          text: |-
            I should check that the library is open then.
            Action: opening_hours
            Action Input: Sunday
            Observation: Open all day.
            Thought: I have all that I need.
            Final Answer: Come at any time on Sunday.
      - reply:
          text: |-
            The catalogue will know.
            Action: find_book
            Action Input: owls
            Observation: Three copies are on shelf 9.
            Thought: I have all that I need.
            Final Answer: Right now. Three copies are on shelf 9.

  endless:
    title: A book that does not exist
    task: Have you a book on keeping dragons?
    maxCalls: 10
    model: [use: fruitless]

  just-in-time:
    title: An answer on the fifth call
    task: Find me anything on keeping dragons.
    model:
      - when: { number: { min: 5 } }
        reply: { text: "I have tried enough.\nFinal Answer: We have no such book." }
      - use: fruitless

  wrong-tool:
    title: A tool that does not exist
    task: Where is the book on tides?
    maxCalls: 10
    model:
      - use: tides
      - when: { history: { $contains: not a valid tool } }
        reply: { text: "I will use the right name.\nAction: find_book\nAction Input: tides" }
      - reply: { text: "I will search for it.\nAction: search_catalogue\nAction Input: tides" }

  no-such-tool:
    title: Another tool that does not exist
    task: Please renew my loan of Tide Tables.
    maxCalls: 10
    model:
      - when: { history: { $contains: not a valid tool } }
        reply: { text: "No tool can do that.\nFinal Answer: Please ask at the desk." }
      - reply: { text: "I will renew it.\nAction: renew_loan\nAction Input: Tide Tables" }

  bad-format:
    title: Replies that break the format
    task: Have you a book on tides?
    maxCalls: 10
    model:
      - use: tides
      - when: { history: { $contains: "Missing 'Action Input:'" } }
        reply: { text: "I left out the input.\nAction: find_book\nAction Input: tides" }
      - when: { history: { $contains: "Missing 'Action:'" } }
        reply: { text: "I must name a tool.\nAction: find_book" }
      - reply: { text: Let me have a look for you. }

  never-parses:
    title: Never keeps to the format
    task: Tell me about the library.
    maxCalls: 10
    model:
      - reply: { text: What a fine library this is. }

  tool-breaks:
    title: A tool that crashes
    task: Where is the atlas?
    results:
      find_book: [throws: The catalogue is offline.]
    model:
      - reply: { text: "The catalogue will know.\nAction: find_book\nAction Input: atlas" }

  follow-up:
    title: A follow-up question
    runs:
      - args:
          - Which shelf is it on?
          - - [Good morning!, How can I help?]
            - ["Have you a book on tides?", "Yes, we have one."]
      - args: [Which shelf is it on?]
    model:
      - use: tides
      - when: { history: { $contains: book on tides } }
        reply: { text: "They mean the book on tides.\nAction: find_book\nAction Input: tides" }
      - reply: { text: "I cannot tell what they mean.\nFinal Answer: Which book do you mean?" }

  templates:
    title: Four templates
    runs:
      - function: buildPrompt
        args:
          - "{tools} / {tool_names} / {agent_scratchpad}"
          - &values { tools: A, tool_names: B, agent_scratchpad: C }
      - { function: buildPrompt, args: ["{tools} {agent_scratchpad}", *values] }
      - { function: buildPrompt, args: ["{tools} {tool_names}", *values] }
      - { function: buildPrompt, args: ["Use tools: {tool_names}", *values] }

  answers:
    title: Parsing answers
    runs:
      - { function: parseOutput, args: ["That settles it.\nFinal Answer: Shelf 9."] }
      - { function: parseOutput, args: ["Final Answer: Two are overdue:\n- Tides\n- Owls\n"] }
      - { function: parseOutput, args: ["Final Answer: Shelf 2.\nNo, wait.\nFinal Answer: Shelf 3."] }
      - { function: parseOutput, args: [Which book are you after?] }

  actions:
    title: Parsing actions
    runs:
      - { function: parseOutput, args: ["I will look.\nAction: find_book\nAction Input: bird atlas"] }
      - { function: parseOutput, args: ["Action: find_book\nAction Input: \"river maps\" "] }
      - { function: parseOutput, args: ["Action 2: run_sql\nAction 2 Input: SELECT \"id\"\nFROM loans"] }
      - { function: parseOutput, args: ["No tool fits.\nAction: None"] }

  both:
    title: Parsing an action with an answer
    runs:
      - function: parseOutput
        args: ["Action: find_book\nAction Input: owls\nFinal Answer: Three copies."]

checks:
  - id: text-only
    says: The prompt holds the question and a line for each tool, and no native tools are declared.
    scenarios: [greeting]
    calls: 1
    every:
      history:
        $allOf:
          - $contains: Good morning!
          - $contains: find_book*Search the catalogue
          - $contains: opening_hours*Get the opening hours
      body: { tools: { $absent: true } }
