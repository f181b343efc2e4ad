<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="html" indent="yes"/>
  <xsl:key name="depot" match="trip" use="@depot"/>
  <xsl:template match="/trips">
    <html>
      <xsl:for-each select="trip[generate-id() = generate-id(key('depot', @depot)[1])]">
        <xsl:sort select="@depot"/>
        <h2><xsl:value-of select="concat(@depot, ': ', format-number(sum(key('depot', @depot)/km), '#,##0.0'))"/></h2>
        <table>
          <xsl:apply-templates select="key('depot', @depot)[km > 100]">
            <xsl:sort select="km" data-type="number"/>
          </xsl:apply-templates>
        </table>
      </xsl:for-each>
    </html>
  </xsl:template>
  <xsl:template match="trip">
    <tr id="{@id}">
      <td><xsl:value-of select="translate(driver, 'Dr', 'dR')"/></td>
      <td><xsl:value-of select="substring-before(day, '-')"/></td>
      <td><xsl:value-of select="round(km * 1.1)"/></td>
    </tr>
  </xsl:template>
</xsl:stylesheet>
