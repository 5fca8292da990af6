<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="org.flywaydb" level="error"/>
  <!-- It reports threads that are still ending when a test stops its server. -->
  <logger name="org.apache.catalina.loader" level="error"/>
  <logger name="org.atmosphere" level="error"/>
  <root level="warn">
    <appender-ref ref="console"/>
  </root>
</configuration>
