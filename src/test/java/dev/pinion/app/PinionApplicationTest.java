package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.CompiledClasses;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.stereotype.Component;

class PinionApplicationTest {
    @Test
    void everyComponentIsWhereTheScanLooks() {
        String[] scanned =
                PinionApplication.class.getAnnotation(ComponentScan.class).basePackages();

        assertThat(CompiledClasses.annotatedWith(Component.class)).isNotEmpty().allSatisfy(component -> {
            assertThat(component.getName()).doesNotContain("$");
            assertThat(scanned).anyMatch(name -> component.getName().startsWith(name + "."), component.getName());
        });
    }
}
