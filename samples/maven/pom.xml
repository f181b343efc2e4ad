<?xml version="1.0" encoding="UTF-8"?>
<!-- After `mvn -f maven-plugin install`, `mvn package` here writes target/greeter. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>greeter</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>commons-cli</groupId>
      <artifactId>commons-cli</artifactId>
      <version>1.6.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.j2go</groupId>
        <artifactId>j2go-maven-plugin</artifactId>
        <version>0.1.0</version>
        <configuration>
          <mainClass>com.example.Greeter</mainClass>
          <arguments>
            <argument>-Dgreeting=Good day</argument>
          </arguments>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>build</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
