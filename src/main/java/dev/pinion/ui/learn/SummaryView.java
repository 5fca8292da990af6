package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.pinion.ui.Refreshable;
import java.util.List;

/** A view that only sums up progress, and so can be built again whole. */
abstract class SummaryView extends Div implements Refreshable {
    abstract List<Component> content();

    final void build() {
        replaceWith(content());
    }

    /** Building again moves the scroll position and the focus, so it is done only if the words would change. */
    @Override
    public final void refresh() {
        List<Component> now = content();
        if (!words(now).equals(words(getChildren().toList()))) {
            replaceWith(now);
        }
    }

    private void replaceWith(List<Component> content) {
        removeAll();
        add(content);
    }

    private static List<String> words(List<Component> content) {
        return content.stream()
                .map(part -> part.getElement().getTextRecursively())
                .toList();
    }
}
