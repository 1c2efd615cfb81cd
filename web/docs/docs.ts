declare const SwaggerUIBundle: (options: object) => void;

SwaggerUIBundle({
  dom_id: "#reference",
  url: "v1/openapi.json",
  deepLinking: true,
  tryItOutEnabled: true,
  // The default sends the document to a validator on another site.
  validatorUrl: null,
});
