import java.io.File;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.blame.BlameResult;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.lib.*;
import org.eclipse.jgit.revwalk.RevCommit;

public class Main {
    static final Random random = new Random(7);
    static int clock;

    static RevCommit commit(Git git, String message) throws Exception {
        PersonIdent author = new PersonIdent("Ada", "ada@example.org", Instant.ofEpochSecond(1_700_000_000 + clock++), ZoneOffset.UTC);
        return git.commit().setMessage(message).setAuthor(author).setCommitter(author).setSign(false).call();
    }

    static void edit(Git git, String folder, int commits) throws Exception {
        Path dir = Files.createDirectories(Path.of("repo", folder));
        for (int n = 0; n < commits; n++) {
            for (int change = 0; change < 3; change++) {
                Path file = dir.resolve("part" + random.nextInt(8) + ".txt");
                List<String> lines = Files.exists(file) ? Files.readAllLines(file) : new ArrayList<>();
                for (int i = 0; i < 40; i++) lines.add(random.nextInt(lines.size() + 1), "line " + random.nextLong());
                Files.write(file, lines);
            }
            git.add().addFilepattern(folder).call();
            commit(git, "Edit " + folder + " " + n);
        }
    }

    public static void main(String[] args) throws Exception {
        // JGit's first run on a file system spends three seconds measuring its clock, and keeps the answer. This is a later run.
        String fileSystem = System.getProperty("java.vendor") + "|" + System.getProperty("java.version") + "|" + Files.getFileStore(Path.of(".")).name();
        Files.writeString(Path.of(".gitconfig"), "[filesystem \"" + fileSystem + "\"]\ntimestampResolution = 10 milliseconds\nminRacyThreshold = 0 nanoseconds\n");
        try (Git git = Git.init().setDirectory(new File("repo")).setInitialBranch("main").call()) {
            edit(git, "core", 20);
            git.checkout().setCreateBranch(true).setName("docs").call();
            edit(git, "docs", 20);
            git.checkout().setName("main").call();
            edit(git, "core", 20);
            Repository repository = git.getRepository();
            System.out.println(git.merge().include(repository.resolve("docs")).setCommit(false).call().getMergeStatus());
            commit(git, "Merge docs");
            git.gc().call();

            for (RevCommit commit : git.log().setMaxCount(10).call()) System.out.println(commit.name() + " " + commit.getShortMessage());
            try (DiffFormatter diff = new DiffFormatter(System.out)) {
                diff.setRepository(repository);
                diff.format(repository.resolve("main~3^{tree}"), repository.resolve("main~1^{tree}"));
            }
            BlameResult blame = git.blame().setFilePath("core/part0.txt").call();
            for (int line = 0; line < 20; line++) System.out.println(blame.getSourceCommit(line).getShortMessage());
        }
    }
}
