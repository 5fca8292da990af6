package dev.pinion.ui.learn;

import com.vaadin.flow.component.html.NativeButton;

/**
 * A button that gives away one thing after another. Each press says what was on offer in the browser, so that a second
 * press on a slow link does not take the next thing unseen.
 */
final class HelpButton extends NativeButton {
    private static final String OFFER_SEEN = "element.dataset.offer";

    private String offer = "";

    HelpButton(String text, Runnable action) {
        super(text);
        addClassName("learn-button");
        getElement()
                .addEventListener("click", click -> {
                    if (click.getEventData().path(OFFER_SEEN).asString("").equals(offer)) {
                        action.run();
                    }
                })
                .addEventData(OFFER_SEEN)
                // On a fast link, the next offer arrives between the two clicks of a double click.
                .setFilter("event.detail < 2");
    }

    /** @param offer names what a press gives now, such as the number of a hint */
    void offer(String offer) {
        this.offer = offer;
        getElement().setAttribute("data-offer", offer);
    }
}
