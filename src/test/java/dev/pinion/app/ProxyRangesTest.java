package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProxyRangesTest {
    @Test
    void anAddressIsARangeOfOne() throws StartupException {
        assertThat(ProxyRanges.of(List.of("127.0.0.1", "::1", "10.1.0.0/16")))
                .containsExactly("127.0.0.1/32", "0:0:0:0:0:0:0:1/128", "10.1.0.0/16");
    }

    @Test
    void aMistakeIsNamed() {
        assertThatThrownBy(() -> ProxyRanges.of(List.of("127.0.0.1", "10.0.0.0/99")))
                .isInstanceOf(StartupException.class)
                .hasMessageContaining("--proxy needs an address")
                .hasMessageContaining("10.0.0.0/99 is neither");
    }
}
