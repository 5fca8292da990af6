# For each lesson, builds other than the solution that meet the required goal of its step "build" on variant 0.
splines:
  # A long, straight slope back from the far wall.
  - - {type: spline, points: [[0.4, 4], [2.5, 3.5], [4.6, 3.1]]}
    - {type: spline, points: [[7.2, 3], [5.5, 1.5], [2.3, 1]]}
  # A wide bowl.
  - - {type: spline, points: [[0.4, 4.2], [2, 3.5], [4.5, 3]]}
    - {type: spline, points: [[6.4, 3.4], [6.3, 2], [4.8, 1.3], [2.3, 1]]}
  # Three straight walls: a ramp, a buffer and a ramp back.
  - - {type: spline, points: [[0.4, 4.2], [4, 3.1]]}
    - {type: spline, points: [[5, 3.6], [5, 2]]}
    - {type: spline, points: [[5.3, 2], [2.1, 1.1]]}
  # A short chute that throws the marbles across the roof.
  - - {type: spline, points: [[0.4, 4.2], [1.4, 3.4], [2.6, 3.1]]}
    - {type: spline, points: [[5, 3], [5.1, 2], [4, 1.4], [2.2, 1]]}
rails:
  # One ramp and a high lob.
  - - {type: rail, points: [[1.4, 0.3], [2.8, 0.3], [3.3, 1], [3.6, 2]]}
  # A flat shot into a backboard.
  - - {type: rail, points: [[1, 0.2], [2, 0.3], [2.6, 0.8], [3.2, 1.6]]}
    - {type: rail, points: [[6.6, 4.9], [7.2, 4.4], [7.4, 3.2], [7.3, 1.8]]}
  # A bounce off a flat ceiling.
  - - {type: rail, points: [[1.2, 0.2], [2.4, 0.3], [3.1, 0.9], [3.5, 1.9]]}
    - {type: rail, points: [[3.6, 4.2], [4.4, 4.2], [5.2, 4.2], [6, 4.2]]}
portals:
  # One pair.
  - - {type: portal, at: [1, 0.4], angle: 90deg}
    - {type: portal, at: [4.4, 2.2], angle: 60deg}
  # Two falls, and a long, flat throw.
  - - {type: portal, at: [1, 0.4], angle: 90deg}
    - {type: portal, at: [3.5, 2.2], angle: -90deg}
    - {type: portal, at: [3.5, 0.4], angle: 90deg}
    - {type: portal, at: [1.9, 2.1], angle: 45deg}
  # The first pair throws the ball sideways into the second.
  - - {type: portal, at: [1, 0.4], angle: 90deg}
    - {type: portal, at: [2, 2], angle: 0deg}
    - {type: portal, at: [3.2, 1.8], angle: 180deg}
    - {type: portal, at: [4.6, 2.2], angle: 65deg}
  # A roll down the plank into a portal.
  - - {type: plank, points: [[0.8, 2], [1.6, 0.7]]}
    - {type: portal, at: [1.8, 0.5], angle: 125deg}
    - {type: portal, at: [4.6, 2.2], angle: 60deg}
welds:
  # Hung from above.
  - - {type: plank, points: [[1.4, 4], [3.5, 3.1]]}
    - {type: weld, at: [1.4, 4]}
    - {type: weld, at: [3.5, 3.1]}
    - {type: plank, points: [[6.6, 4], [4.5, 3.1]]}
    - {type: weld, at: [6.6, 4]}
    - {type: weld, at: [4.5, 3.1]}
  # A cantilever from one side.
  - - {type: plank, points: [[1.4, 3.1], [3.5, 3.1]]}
    - {type: weld, at: [1.4, 3.1]}
    - {type: weld, at: [3.5, 3.1]}
    - {type: plank, points: [[1.4, 2.5], [3.5, 2.5]]}
    - {type: weld, at: [1.4, 2.5]}
    - {type: weld, at: [3.5, 2.5]}
  # A shelf, on which the tank only rests.
  - - {type: plank, points: [[1.4, 2.2], [4, 2.2]]}
    - {type: plank, points: [[4, 2.2], [6.6, 2.2]]}
    - {type: weld, at: [1.4, 2.2]}
    - {type: weld, at: [4, 2.2]}
    - {type: weld, at: [6.6, 2.2]}
  # Four legs.
  - - {type: plank, points: [[1.4, 4], [3.5, 3.1]]}
    - {type: weld, at: [1.4, 4]}
    - {type: weld, at: [3.5, 3.1]}
    - {type: plank, points: [[1.4, 1.6], [3.5, 2.5]]}
    - {type: weld, at: [1.4, 1.6]}
    - {type: weld, at: [3.5, 2.5]}
    - {type: plank, points: [[6.6, 4], [4.5, 3.1]]}
    - {type: weld, at: [6.6, 4]}
    - {type: weld, at: [4.5, 3.1]}
    - {type: plank, points: [[6.6, 1.6], [4.5, 2.5]]}
    - {type: weld, at: [6.6, 1.6]}
    - {type: weld, at: [4.5, 2.5]}
gears:
  # The idler comes first.
  - - {type: gear, at: [2.9, 2], radius: 0.9}
    - {type: gear, at: [4.7, 2], radius: 0.9}
    - {type: gear, at: [4.7, 2], radius: 0.3}
  # Three small idlers.
  - - {type: gear, at: [2.6, 2], radius: 0.6}
    - {type: gear, at: [2.6, 2], radius: 0.2}
    - {type: gear, at: [3.2, 2], radius: 0.4}
    - {type: gear, at: [3.9, 2], radius: 0.3}
    - {type: gear, at: [4.6, 2], radius: 0.4}
  # Two stages, of 2 and 1.5 to 1.
  - - {type: gear, at: [3, 2], radius: 1}
    - {type: gear, at: [3, 2], radius: 0.5}
    - {type: gear, at: [4.4, 2], radius: 0.9}
    - {type: gear, at: [4.4, 2], radius: 0.6}
  # An idler above the line.
  - - {type: gear, at: [2.9, 2], radius: 0.9}
    - {type: gear, at: [2.9, 2], radius: 0.3}
    - {type: gear, at: [4.085, 2.535], radius: 1}
