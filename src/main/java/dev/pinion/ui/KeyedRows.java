package dev.pinion.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** A list that is read again and again. A row that has not changed keeps its component, and so its focus and any click on it. */
public final class KeyedRows<T, C extends Component> extends Div {

    private final Function<T, C> build;
    private Map<T, C> shown = Map.of();

    public KeyedRows(Function<T, C> build) {
        this.build = build;
    }

    /** Returns their components. No two rows may be equal. */
    public List<C> show(List<T> rows) {
        var now = new LinkedHashMap<T, C>();
        rows.forEach(row -> now.put(row, Objects.requireNonNullElseGet(shown.get(row), () -> build.apply(row))));
        shown.forEach((row, component) -> {
            if (!now.containsKey(row)) {
                remove(component);
            }
        });
        int index = 0;
        for (Component component : now.values()) {
            if (index >= getComponentCount() || getComponentAt(index) != component) {
                addComponentAtIndex(index, component);
            }
            index++;
        }
        shown = now;
        return List.copyOf(now.values());
    }
}
