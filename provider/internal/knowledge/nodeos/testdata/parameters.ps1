# Parses a JSON list of scripts without running them. Prints each one's errors, and the text of its parameters.
using namespace System.Management.Automation.Language
param([string] $File)

$results = foreach ($script in Get-Content -Raw $File | ConvertFrom-Json) {
    $errors = $null
    $tree = [Parser]::ParseInput($script, [ref] $null, [ref] $errors)
    $parameters = @{}
    foreach ($command in $tree.FindAll({ $args[0] -is [CommandAst] }, $true)) {
        $elements = $command.CommandElements
        for ($i = 1; $i -lt $elements.Count - 1; $i++) {
            $name, $value = $elements[$i], $elements[$i + 1]
            if ($name -isnot [CommandParameterAst]) { continue }
            # Parentheses hold our own expression, which decodes base64.
            $text = if ($value -is [ParenExpressionAst]) { Invoke-Expression $value.Extent.Text } else { $value.Value }
            $parameters[$name.ParameterName] += @($text)
        }
    }
    @{ errors = @($errors | ForEach-Object Message); parameters = $parameters }
}
ConvertTo-Json -InputObject @($results) -Depth 4 -EscapeHandling EscapeNonAscii
