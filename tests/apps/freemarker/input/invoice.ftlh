<#function cost item><#return item.price * item.quantity></#function>
<#macro row label style=""><tr class="${style}"><th>${label}</th><#nested></tr></#macro>
<#assign total = 0>
<h1>Invoice ${number?string("000000")} of ${issued?date?string.long}</h1>
<table>
  <#list items?sort_by("price")?reverse as item>
    <#assign total += cost(item)>
    <@row label=item.name?capitalize style=item?item_parity>
      <td>${item.quantity} × ${item.price}</td><td>${cost(item)?string.currency}</td>
    </@row>
  </#list>
  <@row label="Total"><td>${total?string(",##0.00")}<#if total gt 50000> (free delivery)</#if></td></@row>
</table>
<p>In bulk: ${items?filter(i -> i.quantity gte 8)?map(i -> i.name?keep_after("no. "))?join(", ", "nothing")}</p>
