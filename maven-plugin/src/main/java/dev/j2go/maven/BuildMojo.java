package dev.j2go.maven;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs {@code j2go build} on the project's jar and its run-time class path. */
@Mojo(name = "build", defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
public class BuildMojo extends AbstractMojo {
    /** The j2go command: a path, or a name on PATH. */
    @Parameter(property = "j2go.executable", defaultValue = "j2go")
    private String executable;

    /** The main class. The default is the jar's Main-Class. */
    @Parameter(property = "j2go.mainClass")
    private String mainClass;

    /** The executable to write. With several targets, each name ends in its target. */
    @Parameter(property = "j2go.output", defaultValue = "${project.build.directory}/${project.artifactId}")
    private File output;

    /** The machines to build for, such as linux/arm64. The default is this one. */
    @Parameter(property = "j2go.targets")
    private List<String> targets = new ArrayList<>();

    /** The JDK whose class library is compiled in. The default is the one that runs Maven. */
    @Parameter(property = "j2go.jdk", defaultValue = "${java.home}")
    private File jdk;

    /** Further arguments of {@code j2go build}, one word each, such as -Xmx256m. */
    @Parameter
    private List<String> arguments = new ArrayList<>();

    /** Whether to build nothing. */
    @Parameter(property = "j2go.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${project.artifact.file}", readonly = true)
    private File artifact;

    @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
    private File classes;

    @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true)
    private List<String> classPath;

    @Parameter(defaultValue = "${project.basedir}", readonly = true)
    private File baseDir;

    @Parameter(defaultValue = "${project.packaging}", readonly = true)
    private String packaging;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip || packaging.equals("pom")) {
            getLog().info("Skipping j2go");
            return;
        }
        List<String> command = new ArrayList<>(List.of(executable, "build", "--output=" + output, "--jdk=" + jdk));
        if (mainClass != null) {
            command.add("--main=" + mainClass);
        }
        targets.forEach(target -> command.add("--target=" + target.strip()));
        command.addAll(arguments);
        command.addAll(inputs());
        run(command);
    }

    /** Prefers the packaged jar, which has the manifest, to the folder of classes. */
    private List<String> inputs() throws MojoExecutionException {
        List<String> inputs = new ArrayList<>();
        boolean packaged = artifact != null && artifact.isFile();
        if (!packaged || !holdsItsDependencies(artifact)) {
            for (String element : classPath) {
                File file = new File(element);
                if (file.exists() && !(packaged && file.equals(classes))) {
                    inputs.add("--class-path=" + element);
                }
            }
        }
        if (packaged) {
            inputs.add(artifact.getAbsolutePath());
        }
        return inputs;
    }

    private static boolean holdsItsDependencies(File jar) throws MojoExecutionException {
        try (JarFile file = new JarFile(jar)) {
            Manifest manifest = file.getManifest();
            return manifest != null && manifest.getMainAttributes().getValue("Spring-Boot-Lib") != null;
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot read " + jar, e);
        }
    }

    private void run(List<String> command) throws MojoExecutionException, MojoFailureException {
        getLog().debug(String.join(" ", command));
        Process process;
        try {
            process = new ProcessBuilder(command).directory(baseDir).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot run " + executable
                    + ": put j2go on PATH, or give its path with -Dj2go.executable", e);
        }
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            List<String> printed = new ArrayList<>();
            for (String line; (line = lines.readLine()) != null; ) {
                getLog().info(line);
                printed.add(line);
            }
            if (process.waitFor() != 0) {
                throw new MojoFailureException("j2go build failed:\n" + String.join("\n", printed));
            }
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot read the output of j2go", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Interrupted while j2go was running", e);
        } finally {
            process.destroy();
        }
    }
}
