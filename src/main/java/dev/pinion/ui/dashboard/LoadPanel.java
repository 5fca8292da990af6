package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import dev.pinion.account.Permissions;
import dev.pinion.live.play.ServerLoad;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How hard the server is working, now and over the last hour. It keeps itself up to date. */
final class LoadPanel extends Section {
    private static final long MEGABYTE = 1 << 20;

    private final ServerLoad load;
    private final Div now = styled(new Div(), "report-totals");
    private final TimeChart runs = new TimeChart();
    private final TimeChart processor = new TimeChart();
    private ServerLoad.@Nullable Sample drawn;

    LoadPanel(ServerLoad load, Permissions permissions) {
        this.load = load;
        addClassName("dash-panel");
        add(
                new H2("Server load"),
                note("Now and over the last hour, on the server that sent this page. The filters do not apply."),
                now,
                styled(new Div(runs, processor), "report-pair"),
                new RefreshTimer(() -> {
                    permissions.requireAdmin(CurrentUser.get());
                    read();
                }));
        read();
    }

    private void read() {
        ServerLoad.Sample sample = load.now();
        now.removeAll();
        now.add(
                Panels.total(String.valueOf(sample.playing()), "running, of " + sample.open() + " open"),
                Panels.total(String.valueOf(sample.waiting()), "waiting for room"),
                Panels.total(percent(sample.cpu()) + "%", "of the processor"),
                Panels.total(sample.heapBytes() / MEGABYTE + " MB", "of heap in use"));
        List<ServerLoad.Sample> hour = load.recent();
        if (!hour.getLast().equals(drawn)) {
            drawn = hour.getLast();
            runs.show(chart(
                    "Simulations",
                    hour,
                    series("Running", hour, ServerLoad.Sample::playing),
                    series("Waiting", hour, ServerLoad.Sample::waiting)));
            processor.show(chart(
                    "Processor (%)",
                    hour,
                    series("Whole server", hour, each -> percent(each.cpu())),
                    series("Simulations", hour, each -> percent(each.busy()))));
        }
    }

    private static TimeChart.Data chart(String title, List<ServerLoad.Sample> samples, TimeChart.Series... series) {
        return new TimeChart.Data(
                title, TimeChart.Shape.LINE, times(samples, "HH:mm"), times(samples, "HH:mm:ss"), List.of(series));
    }

    private static List<String> times(List<ServerLoad.Sample> samples, String pattern) {
        DateTimeFormatter format = Formats.dates(pattern).withZone(BrowserTime.zone());
        return samples.stream().map(sample -> format.format(sample.at())).toList();
    }

    private static TimeChart.Series series(
            String label, List<ServerLoad.Sample> samples, Function<ServerLoad.Sample, Number> value) {
        return new TimeChart.Series(label, samples.stream().map(value).toList());
    }

    private static long percent(double share) {
        return Math.round(100 * share);
    }
}
