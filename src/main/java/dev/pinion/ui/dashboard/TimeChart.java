package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** A chart against time, which the browser draws with uPlot. It offers the same figures as a table. */
@Tag("pinion-chart")
final class TimeChart extends Component {
    enum Shape {
        LINE,
        BARS
    }

    record Series(String label, List<? extends Number> values) {}

    /**
     * @param ticks for each point, a short name for the axis
     * @param moments for each point, its name in full
     */
    record Data(String title, Shape shape, List<String> ticks, List<String> moments, List<Series> series) {}

    TimeChart() {
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/reports.js"));
    }

    /** Nothing is sent if nothing has changed. */
    TimeChart show(Data data) {
        getElement().setProperty("json", JsonMapper.shared().writeValueAsString(data));
        return this;
    }
}
