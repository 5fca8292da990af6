package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;

/** One bar of a horizontal chart. It is only a picture: the figure is written beside it. */
public final class Bar extends Div {
    private final double full;

    /** @param full the amount that would fill it */
    public Bar(double full) {
        this.full = full;
        addClassName("bar");
    }

    /** Finished, assisted and unfinished, out of those who could have begun. */
    public static Bar ofProgress(int could, int begun, int finished, int assisted) {
        return new Bar(could)
                .with(finished - assisted, "done")
                .with(assisted, "assisted")
                .with(begun - finished, "begun");
    }

    /** How many predictions were too low, close and too high. */
    public static Div ofPredictions(int low, int close, int high) {
        int all = low + close + high;
        return styled(
                new Div(
                        new Span("Too low"), new Bar(all).with(low, "wrong").labelled(String.valueOf(low)),
                        new Span("Within 10%"), new Bar(all).with(close, "done").labelled(String.valueOf(close)),
                        new Span("Too high"), new Bar(all).with(high, "wrong").labelled(String.valueOf(high))),
                "bar-rows");
    }

    static Div progressLegend() {
        return styled(
                new Div(
                        key("done", "Finished"),
                        key("assisted", "Finished, assisted"),
                        key("begun", "Reached, not finished")),
                "standing-legend");
    }

    /** Adds a part, whose tone is a class in dashboard/charts.css. */
    public Bar with(double amount, String tone) {
        if (amount > 0) {
            Span part = styled(new Span(), "bar-part " + tone);
            part.getStyle().setWidth(Formats.decimal(100 * amount / full) + "%");
            add(part);
        }
        return this;
    }

    public Div labelled(String figure) {
        return styled(new Div(this, new Span(figure)), "bar-labelled");
    }

    private static Span key(String tone, String label) {
        return styled(new Span(styled(new Span(), "bar-part " + tone), new Span(label)), "standing-label");
    }
}
