package dev.pinion.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A strictly gated lesson with an experiment, a written question and a throw to measure. */
public final class LabLesson {

    public static final String ID = "lab";

    /** Gear B turns at −x times A's spin, and the ball follows y = 1 + 6t − 5t². */
    public static final String TEXT = """
            # The lab

            ## Warm up {#warm}

            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```

            ## Gear pairs {#pairs}

            Run your own pair, and then try other sizes.

            ```scene
            gravity: [0, 0]
            view: [0, 0, 5, 3]
            duration: 60
            given:
              first: {between: [0.3, 0.9], step: 0.05}
            controls:
              size: {label: Radius of B, unit: m, min: 0.2, max: 1, step: 0.1, value: 0.5}
            parts:
              a: {type: gear, at: [1.5, 1.5], radius: first, motor: 2}
              b: {type: gear, at: [1.5 + first + size, 1.5], radius: size}
              teeth: {type: mesh, gears: [a, b]}
            readouts:
              spin: {label: Spin of B, value: b.spin, unit: rad/s}
            collect:
              x: {value: first / size, label: Ratio of the radii}
              y: {value: b.spin, label: Spin of B, unit: rad/s}
              when: t >= 0.25
            ```

            ## Say why {#why}

            The small gear has {{ teeth }} teeth.

            ```question
            id: twice
            type: number
            given:
              teeth: {pick: [12, 15, 20]}
            ask: How many has one of twice its radius?
            answer: 2 * teeth
            optional: true
            ```

            ```question
            id: way
            type: choice
            ask: Which way does B turn?
            options:
              - {text: The opposite way, correct: true}
              - The same way
            optional: true
            ```

            ```question
            id: reason
            type: text
            ask: Why does the larger gear turn more slowly?
            explain: SECRET The rims move together, so $\\omega r$ is the same for both.
            ```

            ## Throw {#throw}

            ```scene
            gravity: [0, -10]
            duration: 12
            controls:
              pace: {label: Pace, unit: m/s, min: 1, max: 5, step: 0.5, value: 2}
              push: {label: Push, value: false, hold: true, key: ArrowLeft}
            parts:
              ball: {type: circle, at: [1, 1], radius: 0.1, velocity: [pace, 6], trail: true}
            readouts:
              height: {label: Height, value: ball.y, unit: m, plot: true}
              along: {label: Distance, value: ball.x, unit: m}
            goals:
              calm: {text: Throw it fast and leave it alone, when: t > 2 and pace == 5, handsOff: true}
            solution:
              set: {pace: 5}
            ```

            ## Guess {#guess}

            ```scene
            parts:
              ball: {type: circle, at: [4, 4], radius: 0.2}
            ```

            ```question
            {id: fall, type: predict, ask: How fast after half a second?, measure: ball.speed, at: 0.5, unit: m/s}
            ```
            """;

    public static final String OPEN = "---\ngating: open\n---\n" + TEXT;

    private LabLesson() {}

    /** Returns the folder. */
    public static Path writeTo(Path folder) throws IOException {
        Files.writeString(folder.resolve(ID + ".md"), TEXT);
        return folder;
    }
}
