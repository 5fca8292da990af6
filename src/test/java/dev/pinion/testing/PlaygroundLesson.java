package dev.pinion.testing;

import dev.pinion.catalog.Starter;

/** A lesson with a playground alone, one above a scene and one below, and a step with none. */
public final class PlaygroundLesson {
    public static final String ID = "code";
    public static final String STARTER = "console.log(\"Hello\");\n";

    public static final String TEXT =
            """
            ---
            gating: open
            ---
            # Code

            ## Try things {#free}

            Write whatever you like here, and then run it.

            ```playground
            %s```

            %s
            In Java the same cure is one line:

            ```java
            ball.setBullet(true);
            ```

            ```scene
            controls:
              push: {label: Push, key: ArrowLeft, hold: true}
            parts:
              a: {type: gear, at: [4, 2.5], radius: 1, motor: 2 * push}
            ```

            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```

            ## Rest {#rest}

            There is only text on this page.

            ## Afterwards {#after}

            ```scene
            extends: wall
            ```

            ```playground
            console.log("Below the scene");
            ```
            """.formatted(STARTER, Starter.PLAYGROUND.text().replaceFirst("\n", " {#wall}\n"));

    private PlaygroundLesson() {}
}
