# One of everything in the lesson format, with only its required keys. See EditorCompletions.
scene:
  given:
    picked: {pick: [1]}
    drawn: {between: [1, 2]}
  controls:
    slider: {min: 0, max: 1}
    choice: {options: [1, 2]}
    switch: {value: true}
    handle: {value: [0, 0]}
    typed: {arguments: [u]}
    kit:
      within: [0, 0, 1, 1]
      kit: {spline: {count: 1}, rail: {count: 1}, plank: {count: 1}, portal: {count: 1}, gear: {count: 1}, ball: {count: 1}, weld: {count: 1}}
  parts:
    circle: {type: circle, radius: 1}
    box: {type: box, size: [1, 1]}
    polygon: {type: polygon, points: [[0, 0], [1, 0], [0, 1]]}
    player: {type: player}
    gear: {type: gear, radius: 1}
    rack: {type: rack, size: [1, 1]}
    spline: {type: spline, points: [[0, 0], [1, 1]]}
    rail: {type: rail, points: [[0, 0], [1, 0], [2, 0], [3, 0]]}
    curve: {type: curve, x: s, y: s}
    zone: {type: zone, at: [0, 0], size: [1, 1]}
    arrow: {type: arrow, at: [0, 0]}
    pin: {type: pin, bodies: [box]}
    rod: {type: rod, bodies: [box]}
    rope: {type: rope, bodies: [box]}
    pulley: {type: pulley, at: [0, 9], radius: 1, bodies: [box, circle]}
    track: {type: slider, bodies: [box]}
    spring: {type: spring, bodies: [box], stiffness: 1}
    weld: {type: weld, bodies: [box]}
    mesh: {type: mesh, gears: [gear, rack]}
    contact: {type: contact, bodies: [box, circle]}
    portal: {type: portal, at: [0, 0]}
  readouts:
    time: {value: t, score: true}
  goals:
    wait: {text: Wait, when: t > 1}
  collect: {x: {value: t}, y: {value: t}, when: t > 1}
  solution:
    inputs: [{at: 0, drag: box, to: [0, 0]}]
  wrong:
    - inputs: [{at: 0, drag: box, to: [0, 0]}]
questions:
  - {id: a, type: choice, ask: A, options: [{text: B, correct: true}, C]}
  - {id: b, type: number, ask: A, answer: 1, mistakes: [{answer: 2, feedback: B}]}
  - {id: c, type: formula, ask: A, variables: [u], answer: u}
  - {id: d, type: predict, ask: A, measure: t, at: 1}
  - {id: e, type: text, ask: A}
