package com.example;

import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Uses a dependency, and a property that the pom gives the executable as a default. */
public class Greeter {
    public static void main(String[] args) throws ParseException {
        Options options = new Options().addOption("n", "name", true, "whom to greet");
        CommandLine line = new DefaultParser().parse(options, args);
        System.out.println(System.getProperty("greeting", "Hello") + ", " + line.getOptionValue("name", "world"));
    }
}
