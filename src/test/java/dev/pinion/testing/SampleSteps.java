package dev.pinion.testing;

/** Steps that several test lessons share. */
public final class SampleSteps {
    /** A ball falls freely, and the student predicts its speed after half a second. */
    public static final String DROP = """

            ## Drop
            ```scene
            parts:
              ball: {type: circle, at: [4, 4], radius: 0.2}
            ```
            ```question
            {id: fall, type: predict, ask: How fast?, measure: ball.speed, at: 0.5, unit: m/s}
            ```
            """;

    private SampleSteps() {}
}
