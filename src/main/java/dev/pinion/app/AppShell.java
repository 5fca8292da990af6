package dev.pinion.app;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.shared.ui.Transport;
import java.util.Map;

/** The HTML document around every view. Clicks travel by XHR, so that each carries the cookie and may set it. */
@Push(transport = Transport.WEBSOCKET_XHR)
@StyleSheet("widgets/site.css")
public final class AppShell implements AppShellConfigurator {
    /** Runs before the first paint, so that a chosen theme never flashes. The rest is in theme.ts. */
    private static final String HEAD = """
            <script>
            try { document.documentElement.dataset.theme = localStorage.getItem("pinion-theme") ?? "system" } catch {}
            </script>
            <script type="module" src="widgets/theme.js"></script>""";

    @Override
    public void configurePage(AppShellSettings settings) {
        settings.setPageTitle("Pinion");
        settings.addLink("widgets/mark.svg", Map.of("rel", "icon", "type", "image/svg+xml"));
        settings.addInlineWithContents(HEAD, Inline.Wrapping.NONE);
    }
}
