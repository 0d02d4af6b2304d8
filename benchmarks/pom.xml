<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.deckle</groupId>
    <artifactId>deckle</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>deckle-benchmarks</artifactId>
  <description>Measures the product against its speed targets. Not part of it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.deckle</groupId>
      <artifactId>deckle-studio</artifactId>
      <version>${project.version}</version>
    </dependency>
  <dependency>
      <groupId>dev.deckle</groupId>
      <artifactId>deckle-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
