import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.time.LocalDate;
import java.util.Random;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;

public class Main {
    public static void main(String[] args) throws Exception {
        File file = new File("orders.xlsx");
        write(file);
        try (Workbook book = WorkbookFactory.create(file, null, true)) {
            FormulaEvaluator formulas = book.getCreationHelper().createFormulaEvaluator();
            DataFormatter formatter = new DataFormatter();
            StringBuilder text = new StringBuilder();
            for (Row row : book.getSheetAt(0)) {
                for (Cell cell : row) {
                    text.append(formatter.formatCellValue(cell, formulas)).append(';');
                }
                text.append('\n');
            }
            System.out.print(text);
        }
    }

    static void write(File file) throws Exception {
        Random random = new Random(1);
        try (Workbook book = WorkbookFactory.create(true); OutputStream out = new FileOutputStream(file)) {
            CellStyle day = book.createCellStyle();
            day.setDataFormat(book.createDataFormat().getFormat("d mmm yyyy"));
            Sheet sheet = book.createSheet("Orders");
            for (int line = 1; line <= 4000; line++) {
                Row row = sheet.createRow(line - 1);
                row.createCell(0).setCellValue("Part " + random.nextInt(700));
                row.createCell(1).setCellValue(LocalDate.of(2020, 1, 1).plusDays(random.nextInt(1000)));
                row.getCell(1).setCellStyle(day);
                row.createCell(2).setCellValue(1 + random.nextInt(20));
                row.createCell(3).setCellValue(random.nextInt(10_000) / 100.0);
                row.createCell(4).setCellFormula("ROUND(C#*D#*IF(C#>10,0.9,1),2)".replace("#", "" + line));
            }
            book.write(out);
        }
    }
}
